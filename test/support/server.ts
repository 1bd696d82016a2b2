export { launch } from "@/testing/process";
export { startTestServer, type TestServer } from "@/testing/server";
