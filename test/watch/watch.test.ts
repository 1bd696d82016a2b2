import "./suites/my-trips";
import "./suites/disruptions";
import "./suites/holds";
import "./suites/several-parts";
