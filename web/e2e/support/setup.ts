import { afterAll, afterEach, beforeAll, expect, onTestFinished } from "vitest";
import { Devices } from "./browser";
import { Server } from "./server";

/** One server for the file. */
export function useServer(...flags: string[]): () => Server {
  let server: Server;
  beforeAll(async () => {
    server = await Server.start(...flags);
  });
  afterAll(() => server.dispose());
  return () => server;
}

/** A server for one test. */
export async function ownServer(...flags: string[]): Promise<Server> {
  const server = await Server.start(...flags);
  onTestFinished(() => server.dispose());
  return server;
}

/** One browser for the file. A test fails if any of its pages logged an error. */
export function useDevices(): () => Devices {
  let devices: Devices;
  beforeAll(async () => {
    devices = await Devices.launch({ isFrugal: true });
  });
  afterEach(async () => {
    await devices.closePages();
    expect(devices.problems.splice(0)).toEqual([]);
  });
  afterAll(() => devices.close());
  return () => devices;
}
