// Runs before the first paint, so a dark workspace never flashes white.
{
  const choice = localStorage.getItem("revel-theme");
  const isDark = choice === "dark" || (choice === "system" && matchMedia("(prefers-color-scheme: dark)").matches);
  document.documentElement.classList.toggle("dark", isDark);
}
