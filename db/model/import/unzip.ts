import { Unzip, UnzipInflate, unzipSync } from "fflate";
import { chunksOf } from "./decode";
import { tooLarge } from "./sheet";
import { importLimits } from "./vocabulary";

// Deflate packs at most about 1,000 to 1, so one step unpacks to no more than 4 MB.
const stepBytes = 4096;

function tally(): (bytes: number) => void {
  let total = 0;
  return (bytes) => {
    total += bytes;
    if (total > importLimits.bytes) throw tooLarge(`${importLimits.bytes / 1024 ** 2} MB once it is unpacked`);
  };
}

/** The wanted files of an archive, each in pieces. The sizes that it states are checked first, then the true ones. */
export function unzip(bytes: Uint8Array, wanted: RegExp): Map<string, Uint8Array[]> {
  const [addStated, addUnpacked] = [tally(), tally()];
  unzipSync(bytes, {
    filter: ({ originalSize }) => {
      addStated(originalSize);
      return false;
    },
  });
  const files = new Map<string, Uint8Array[]>();
  const archive = new Unzip((file) => {
    const pieces: Uint8Array[] = [];
    if (!wanted.test(file.name)) return;
    files.set(file.name, pieces);
    file.ondata = (error, piece) => {
      if (error) throw error;
      addUnpacked(piece.length);
      pieces.push(piece);
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (const chunk of chunksOf(bytes, stepBytes)) archive.push(chunk);
  archive.push(new Uint8Array(), true);
  return files;
}
