// Prints the results as Markdown tables, row by row as they come.

export function heading(title: string, ...columns: string[]): void {
  console.log(`\n## ${title}\n\n| ${["Work", ...columns].join(" | ")} |\n|${" --- |".repeat(columns.length + 1)}`);
}

export function row(...cells: string[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

export function ms(time: number): string {
  return `${time.toFixed(time < 100 ? 1 : 0)} ms`;
}

export function verdict(holds: boolean): string {
  return holds ? "yes" : "**no**";
}

export function ratioRow(work: string, time: number, reference: number, atMost: number): void {
  row(work, ms(time), ms(reference), (time / reference).toFixed(2), verdict(time / reference <= atMost));
}
