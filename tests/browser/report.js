// How the benchmarks print their times.

export function report(name, times, target) {
  const sorted = [times].flat().sort((one, other) => one - other);
  const at = (share) =>
    sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))].toFixed(1);
  const figure =
    sorted.length > 1
      ? `median ${at(0.5)}, 99th ${at(0.99)}, worst ${at(1)} ms of ${sorted.length}`
      : `${at(0)} ms`;
  console.log(`${name}: ${figure}${target ? ` (target ${target})` : ""}`);
}
