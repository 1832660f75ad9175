/** Put in by build.js. */
declare const PYTHON: { folder: string; files: string[]; bytes: number; gzipped: number };

declare module "*.py" {
  const text: string;
  export default text;
}
