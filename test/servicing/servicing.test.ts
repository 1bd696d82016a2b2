// One app serves every suite, since starting it is most of their cost.
import "./suites/cancelling";
import "./suites/refunds";
import "./suites/changing";
import "./suites/crashes";
import "./suites/words";
