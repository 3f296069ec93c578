import { pageMargin } from "../invoice-documents/invoice-style";

const [ink, muted, line, subtle, good, bad] = ["#1e1c22", "#65626d", "#e2e0e6", "#f6f5f8", "#187444", "#975a00"];

// The engine crashes on an inline image that stands among blocks.
export const reportCss = `
main, footer { color: ${ink}; font-size: 12px; line-height: 1.5; overflow-wrap: anywhere }
h1, h2, h3, p { margin: 0 }
h1 { font-size: 32px; font-weight: 600; letter-spacing: -0.6px; line-height: 1.15 }
h2 { padding: 30px 0 12px; font-size: 16px; font-weight: 600; letter-spacing: -0.2px }
h3 { padding-bottom: 8px; font-size: 13px; font-weight: 600 }
a { color: #1f62c4; text-decoration: none }
img { display: block }
.whole { break-inside: avoid }
.muted { color: ${muted} }
.small { font-size: 10.5px }
.strong { font-weight: 600 }
.text { padding-bottom: 8px; white-space: pre-line; font-size: 12.5px; line-height: 1.6 }
.up { color: ${good} }
.down { color: ${bad} }
.flat { color: ${muted} }
.grow { flex: 1; min-width: 0 }

header { padding-bottom: 22px; border-bottom: 2px solid ${ink} }
.brand { display: flex; padding-bottom: 34px; font-size: 16px; font-weight: 600 }
.brand img { width: 200px; height: 48px; object-fit: contain; object-position: left center }
.kicker { padding-bottom: 4px; color: ${muted}; font-size: 10.5px; font-weight: 600; letter-spacing: 0.8px; text-transform: uppercase }
.period { padding-top: 6px; color: ${muted}; font-size: 13px }

.tiles { display: flex; gap: 10px }
.tile { flex: 1; min-width: 0; padding: 12px 14px; border-radius: 8px; background: ${subtle} }
.big { font-size: 24px; font-weight: 600; letter-spacing: -0.5px; line-height: 1.3 }
.medium { font-size: 15px; font-weight: 600 }
.network { margin-bottom: 10px; padding: 12px 14px; border: 1px solid ${line}; border-radius: 8px }
.metrics { display: flex; flex-wrap: wrap; gap: 8px 0 }
.metrics > div { min-width: 16.6%; padding-right: 10px }

.row { display: flex; align-items: center; gap: 14px; padding: 7px 0; border-bottom: 1px solid ${line} }
.label { width: 90px; font-weight: 600 }
.day { width: 60px; color: ${muted} }
.cell { width: 110px; text-align: right }
.remark { width: 170px; text-align: right }
.track { display: flex; height: 8px; border-radius: 4px; background: ${line} }
.bar { height: 8px; border-radius: 4px; background: ${ink} }
.bar.full { background: ${good} }
.pair { display: flex; gap: 28px }

.cards { display: flex; gap: 14px; padding-bottom: 16px }
.cards img { width: 215px; height: 215px; margin-bottom: 6px; border-radius: 8px; object-fit: cover; background: ${subtle} }
.cards > div { width: 215px }
.row img { width: 40px; height: 40px; border-radius: 5px; object-fit: cover }
.results { width: 220px; text-align: right }
.chips { display: flex; flex-wrap: wrap; gap: 6px; padding-bottom: 8px }
.chips p { padding: 3px 11px; border-radius: 12px; background: ${subtle}; font-weight: 600 }
.more { padding-top: 8px; color: ${muted} }

footer { display: flex; gap: 32px; padding: 20px ${pageMargin.right}px 22px ${pageMargin.left}px; color: ${muted}; font-size: 9.5px }
`;
