/** Each built file and its SHA-256, written by scripts/seal.sh. */
declare const FILES: Record<string, string>;
