import type { ReactElement, ReactNode } from "react";
import { pictureUrl } from "../../data/pictures";
import { useSignInOffer } from "../../data/sign-in-offer";
import { Logo } from "../../ui/marks";

const chain = ["A client signs", "The package makes the tasks", "The team works them, live"];

/** The logo's shapes, thrown like confetti. */
function Confetti(): ReactElement {
  return (
    <div aria-hidden className="grid w-72 grid-cols-4 gap-2 *:aspect-square">
      <i className="rounded-tl-full bg-[#ffc24b]" />
      <i className="rounded-full bg-white/15" />
      <i className="rounded-r-full bg-white" />
      <i className="scale-50 rounded-full bg-[#ffc24b]" />
      <i className="rounded-b-full bg-white/15" />
      <i className="rounded-br-full bg-[#ff8fb1]" />
      <i className="rounded-tr-full bg-[#ffc24b]" />
      <i className="rounded-bl-full bg-white/15" />
    </div>
  );
}

function Agency(): ReactNode {
  const offer = useSignInOffer().data;
  return (
    offer?.name && (
      <span className="flex min-w-0 items-center gap-2 border-l pl-2 text-muted">
        {offer.logo_id && (
          <img src={pictureUrl(offer.logo_id)} alt="" className="h-6 max-w-24 rounded object-contain" />
        )}
        <span className="truncate">{offer.name}</span>
      </span>
    )
  );
}

export function AuthLayout({
  title,
  text,
  children,
}: {
  title: string;
  text: ReactNode;
  children: ReactNode;
}): ReactElement {
  return (
    <div className="flex min-h-dvh">
      <title>{`${title} · Revel`}</title>
      <main className="flex min-w-0 grow flex-col p-6">
        <div className="flex items-center gap-2">
          <Logo />
          <Agency />
        </div>
        <div className="m-auto flex w-full max-w-80 flex-col gap-4 py-8 pointer-fine:[--spacing-control:2.25rem]">
          <div>
            <h1 className="font-semibold text-title tracking-tight">{title}</h1>
            <p className="mt-1 break-words text-muted">{text}</p>
          </div>
          {children}
        </div>
      </main>
      <aside className="flex w-[42%] shrink-0 flex-col justify-center gap-8 bg-[#5c1a75] p-14 text-white max-lg:hidden">
        <Confetti />
        <p className="max-w-sm font-semibold text-[1.75rem] leading-9 tracking-tight">
          The workspace your agency runs on.
        </p>
        <ol className="flex flex-col gap-2 text-section text-white/80">
          {chain.map((step, index) => (
            <li key={step} className="flex items-center gap-3">
              <span className="grid size-6 place-items-center rounded-full bg-white/15 text-white text-xs">
                {index + 1}
              </span>
              {step}
            </li>
          ))}
        </ol>
      </aside>
    </div>
  );
}
