// The desk's entry: it chooses the language, and then starts the rest.
import "./style.css";
import { useLanguage } from "../shared/words.js";
import { chosenLanguage } from "./languages.js";

useLanguage(chosenLanguage());
// The other modules make their elements as they load, so they must wait for the words. They are in this bundle too.
import("./start.js").then(({ start }) => start());
