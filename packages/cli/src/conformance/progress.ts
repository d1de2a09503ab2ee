// Progress on stderr.

const BAR = 30;

/** `detail` stands beside the bar. */
type Progress = (done: number, total: number, detail?: string) => void;

/** One line on stderr: a bar that erases itself on a terminal, and a few figures in a log. */
export function progressOn(stream: NodeJS.WriteStream, activity = "Replaying"): Progress {
  let drawn = -1;
  return (done, total, detail = `${done}/${total}`) => {
    const step = Math.floor((done / total) * (stream.isTTY ? 100 : 4));
    if (step === drawn) return;
    if (!stream.isTTY) {
      stream.write(`${drawn < 0 ? `${activity}:` : ""} ${step * 25}%${done === total ? "\n" : ""}`);
    } else {
      const bar = "█".repeat(Math.floor((done / total) * BAR)).padEnd(BAR, "░");
      stream.write(`\r\x1b[K${done < total ? `${activity} ${bar} ${detail}` : ""}`);
    }
    drawn = step;
  };
}
