export const pageMargin = { top: 56, left: 60, right: 60 };

const [ink, muted, line, subtle] = ["#1e1c22", "#65626d", "#e2e0e6", "#f6f5f8"];

export const invoiceCss = `
main, footer { color: ${ink}; font-size: 12px; line-height: 1.5; overflow-wrap: anywhere }
h1, h2, p { margin: 0 }
h2, th { color: ${muted}; font-size: 9.5px; font-weight: 600; letter-spacing: 0.6px; text-transform: uppercase }
h2 { margin-bottom: 4px }
a { color: #1f62c4 }
.text { white-space: pre-line }
.muted { color: ${muted} }
.strong { font-weight: 600 }
.name { font-size: 13px; font-weight: 600 }
.figure { text-align: right; white-space: nowrap }

header { display: flex; align-items: flex-start; justify-content: space-between; gap: 32px }
header > div { flex: 1; min-width: 0 }
h1 { font-size: 28px; font-weight: 600; letter-spacing: -0.5px; line-height: 1.15 }
.number { margin-top: 4px; color: ${muted}; font-size: 14px }
.brand { display: flex; justify-content: flex-end; font-size: 17px; font-weight: 600; text-align: right }
.brand img { width: 200px; height: 60px; object-fit: contain; object-position: right top }

.parties { display: flex; gap: 32px; margin-top: 36px }
.parties > div { flex: 1; min-width: 0 }
.facts { display: flex; flex-wrap: wrap; gap: 10px 36px; margin-top: 28px; padding: 12px 16px; border-radius: 6px; background: ${subtle} }
.facts > div { max-width: 100% }
.facts h2 { margin-bottom: 1px }

table { width: 100%; margin-top: 28px; border-spacing: 0 }
td { break-inside: avoid }
th, td { padding: 8px 0; vertical-align: top }
th { border-bottom: 1px solid ${ink} }
td { border-bottom: 1px solid ${line} }
.first { text-align: left }
.remarks { color: ${muted}; font-size: 10.5px }

.ending { display: flex; flex-flow: row-reverse wrap; align-items: flex-start; gap: 12px 40px; padding-top: 12px; break-inside: avoid }
.totals { min-width: 290px; max-width: 100% }
.paying { flex: 1; min-width: 240px; padding-top: 6px }
.row { display: flex; justify-content: space-between; gap: 24px; padding: 3px 0 }
.total { margin-top: 8px; padding-top: 10px; border-top: 1px solid ${ink}; font-size: 15px; font-weight: 600 }
.note { padding-top: 28px; break-inside: avoid }

footer { display: flex; align-items: flex-end; gap: 32px; padding: 16px ${pageMargin.right}px 20px ${pageMargin.left}px; color: ${muted}; font-size: 9.5px }
footer > div { flex: 1; min-width: 0 }
footer > p { max-width: 40%; text-align: right }
`;
