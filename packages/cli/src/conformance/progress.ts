// Shows how far a long command has got. It goes to stderr, so that stdout holds only the report.

const BAR = 30;
const ERASE_LINE = "\r\x1b[K";

/** `detail` stands beside the bar. */
type Progress = (done: number, total: number, detail?: string) => void;

/** One line on stderr: a bar that erases itself on a terminal, and a few figures in a log. */
export function progressOn(stream: NodeJS.WriteStream, activity = "Replaying"): Progress {
  // A terminal is redrawn at each percent, and a log is added to at each quarter.
  const steps = stream.isTTY ? 100 : 4;
  let drawnStep: number | undefined;
  return (done, total, detail = `${done}/${total}`) => {
    const step = Math.floor((done / total) * steps);
    if (step === drawnStep) return;
    if (stream.isTTY) {
      const bar = "█".repeat(Math.floor((done / total) * BAR)).padEnd(BAR, "░");
      stream.write(ERASE_LINE + (done < total ? `${activity} ${bar} ${detail}` : ""));
    } else {
      const start = drawnStep === undefined ? `${activity}:` : "";
      const end = done === total ? "\n" : "";
      stream.write(`${start} ${(100 * step) / steps}%${end}`);
    }
    drawnStep = step;
  };
}
