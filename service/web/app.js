import { mountHeader } from "./lib/shell.js";

mountHeader(document.querySelector("header"));
