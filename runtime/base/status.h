// The exit statuses of typein and of built programs.
#pragma once

enum {
    STATUS_OK = 0,       // ended, stopped or out of input
    STATUS_FAILED = 1,   // the listing hit a BASIC error, or a test failed
    STATUS_BAD_INPUT = 2 // bad usage, or a file that cannot be read or written
};
