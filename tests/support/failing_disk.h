#pragma once

// A library that makes the disk misbehave for the program that links or preloads it. A fault is:
//   reads:N         the first N reads of a page from an SQLite file fail
//   full:0:FOLDER   no file in the folder can be written
//   fail:N:FOLDER   the Nth step in writing there fails: to create, write, sync, link or rename
//   kill:N:FOLDER   the program is killed at that step
// The last three make the file FOLDER.hit when they strike.

namespace jokenpo::test {

/// An empty fault mends the disk. A preloaded library starts with that in JOKENPO_TEST_FAULT.
void setDiskFault(const char *fault);

} // namespace jokenpo::test
