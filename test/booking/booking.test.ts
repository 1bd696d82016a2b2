// Starting an app costs as much as several bookings, so these suites share one. Pick with -t.
import "./suites/saga";
import "./suites/status-codes";
import "./suites/unknown-outcomes";
import "./suites/payments";
import "./suites/reconciliation";
import "./suites/extras";
import "./suites/races";
import "./suites/trip-check";
import "./suites/recovery";
import "./suites/faults";
