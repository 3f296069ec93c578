/** "1 task", "2 tasks". */
export function counted(count: number, one: string, many = `${one}s`, locale = "en"): string {
  return `${count.toLocaleString(locale)} ${count === 1 ? one : many}`;
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
