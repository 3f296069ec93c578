import { createWorker } from "./app";

export { Room } from "../party/room";

export default createWorker(() => new Date());
