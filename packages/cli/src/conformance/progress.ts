// Progress on stderr.

const BAR = 30;

/** One line on stderr: a bar that erases itself on a terminal, and a few figures in a log. */
export function progressOn(stream: NodeJS.WriteStream): (done: number, total: number) => void {
  let drawn = -1;
  return (done, total) => {
    const step = Math.floor((done / total) * (stream.isTTY ? 100 : 4));
    if (step === drawn) return;
    if (!stream.isTTY) {
      stream.write(`${drawn < 0 ? "Replaying:" : ""} ${step * 25}%${done === total ? "\n" : ""}`);
    } else {
      const bar = "█".repeat(Math.floor((done / total) * BAR)).padEnd(BAR, "░");
      stream.write(`\r\x1b[K${done < total ? `Replaying ${bar} ${done}/${total}` : ""}`);
    }
    drawn = step;
  };
}
