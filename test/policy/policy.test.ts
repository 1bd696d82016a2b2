// Starting an app costs as much as several conversations, so these suites share one. Pick with -t.
import "./suites/editing";
import "./suites/enforcing";
import "./suites/exceptions";
