import "./suites/my-trips";
import "./suites/disruptions";
import "./suites/holds";
