import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import { render } from "preact";
import { offerTools } from "./agent";
import { App } from "./app";
import { loadMessages } from "./lib/i18n";
import { wakeAudioOnTaps } from "./lib/sound";
import { followTheme } from "./lib/theme";

followTheme();
wakeAudioOnTaps();
offerTools();
loadMessages("shell").then(() => render(<App />, document.body));
