import { screenMakers } from "../context";
import { LearnScreen } from "../learn/learn-screen";

screenMakers().set("learn", (site) => new LearnScreen(site));
