const networks =
  /^(?:[\w-]+\.)?(instagram\.com|facebook\.com|linkedin\.com|x\.com|twitter\.com|tiktok\.com|youtube\.com|pinterest\.[a-z.]{2,6}|threads\.(?:net|com)|bsky\.app|vimeo\.com|behance\.net|dribbble\.com|github\.com|xing\.com)$/;

/** A button that shares the page, a single post and a network's own pages are nobody's profile. */
const noProfile =
  /^\/$|^\/(share\w*|sharing|intent|dialog|plugins|hashtag|search|explore|watch|embed|shorts|p|pin|reel|tr|login|legal|help|policy|policies|privacy)([/.]|$)|\/(status|posts?|videos?|photos?)\/./i;

/** The first profile on each network, without what tracks the click. */
export function profilesAmong(links: URL[]): string[] {
  const profiles = new Map<string, string>();
  for (const url of links) {
    const network = networks.exec(url.hostname)?.[1]?.replace("twitter", "x");
    if (!network || profiles.has(network) || noProfile.test(url.pathname)) continue;
    const query = url.pathname === "/profile.php" ? `?id=${url.searchParams.get("id")}` : "";
    profiles.set(network, `https://${url.hostname}${url.pathname.replace(/\/$/, "")}${query}`);
  }
  return [...profiles.values()];
}
