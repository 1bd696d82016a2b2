import "./suites/handoff";
import "./suites/working";
import "./suites/repairs";
import "./suites/refunds";
import "./suites/waiting";
