import { ArrowRight, Check, Moon, Sun } from "lucide-react";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { useSignInOffer } from "../data/sign-in-offer";
import { extras, stages } from "../features/landing/copy";
import { Screenshot } from "../features/landing/screenshot";
import { buttonClass, IconButton } from "../ui/button";
import { Logo } from "../ui/marks";
import { setTheme, useTheme } from "../ui/theme";

const band = "mx-auto w-full max-w-6xl px-5";
const headline = "text-balance font-semibold text-[1.625rem] leading-tight tracking-tight md:text-[2rem]";

function WayIn({ label }: { label: string }): ReactElement {
  return (
    <Link to="/auth" className={`${buttonClass("primary")} !h-11 px-5`}>
      {label}
      <ArrowRight />
    </Link>
  );
}

function Stages(): ReactElement {
  return (
    <div className={`${band} flex flex-col gap-20 py-20 md:gap-28 md:py-28`}>
      {stages.map(({ scene, step, title, points, alt }, index) => (
        <section key={scene} className="flex items-center gap-x-14 gap-y-8 max-lg:flex-col lg:even:flex-row-reverse">
          <div className="flex w-full shrink-0 flex-col gap-4 lg:w-84">
            <p className="font-semibold text-accent">
              {index + 1} · {step}
            </p>
            <h2 className={headline}>{title}</h2>
            <ul className="flex flex-col gap-2.5 text-muted">
              {points.map((point) => (
                <li key={point} className="flex gap-2.5">
                  <Check className="h-6 text-accent" />
                  {point}
                </li>
              ))}
            </ul>
          </div>
          <div className="w-full min-w-0">
            <Screenshot scene={scene} alt={alt} />
          </div>
        </section>
      ))}
    </div>
  );
}

function Extras(): ReactElement {
  return (
    <section className="border-y bg-subtle py-16 md:py-20">
      <div className={band}>
        <h2 className={headline}>And the rest of the week</h2>
        <ul className="mt-10 grid gap-x-12 gap-y-9 sm:grid-cols-2 lg:grid-cols-3">
          {extras.map(({ icon: Icon, title, text }) => (
            <li key={title}>
              <h3 className="mb-1 flex items-center gap-2 font-semibold">
                <Icon className="size-5 text-accent" />
                {title}
              </h3>
              <p className="text-muted">{text}</p>
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}

export function LandingPage(): ReactElement {
  const { isDark } = useTheme();
  const wayIn = useSignInOffer().data?.has_workspace === false ? "Set up Revel" : "Sign in";
  return (
    <div className="bg-[radial-gradient(70rem_36rem_at_50%_34rem,var(--color-accent-soft),transparent)] text-section/6">
      <title>Revel · The workspace a marketing agency runs on</title>
      <header className={`${band} flex h-16 items-center gap-2 text-sm`}>
        <Logo />
        <IconButton
          label={isDark ? "Switch to light theme" : "Switch to dark theme"}
          icon={isDark ? Sun : Moon}
          className="ml-auto"
          onPress={() => setTheme(isDark ? "light" : "dark")}
        />
        <Link to="/auth" className={`${buttonClass()} px-3`}>
          {wayIn}
        </Link>
      </header>
      <main>
        <div className={`${band} flex flex-col items-center gap-6 pt-10 text-center md:pt-16`}>
          <h1 className="max-w-3xl text-balance font-semibold text-[2.375rem] leading-[1.08] tracking-tighter md:text-[4rem]">
            The workspace a marketing agency <span className="text-accent">runs on</span>
          </h1>
          <p className="max-w-xl text-balance text-[1.125rem]/7 text-muted">
            Deals, projects, posts, approvals and invoices in one place. Enter a client once, and each step sets up the
            next.
          </p>
          <WayIn label={wayIn} />
          <figure className="mt-6 w-full md:mt-10">
            <Screenshot scene="dashboard" alt="The dashboard, with what needs attention today" isFirst />
            <figcaption className="mt-4 text-muted text-xs">
              Every picture is Revel itself, filled with a made-up agency.
            </figcaption>
          </figure>
        </div>
        <Stages />
        <Extras />
        <section className={`${band} flex flex-col items-center gap-5 py-20 text-center`}>
          <h2 className={headline}>One agency, one workspace, your own data</h2>
          <p className="max-w-xl text-balance text-muted">
            Revel runs on your own machine or Cloudflare account. It does not post to the networks or take payments: you
            publish and get paid as you do today, and Revel keeps track.
          </p>
          <WayIn label={wayIn} />
        </section>
      </main>
      <footer className="border-t">
        <div className={`${band} flex h-16 items-center justify-between text-sm`}>
          <Logo />
          <Link to="/help" className="text-muted hover:text-ink">
            User guide, for members
          </Link>
        </div>
      </footer>
    </div>
  );
}
