// CHAIN and RUN "file" compile the next program when they are reached. The statements themselves
// are declared in ops.h.
#pragma once

#include "ir/compile.h"

// What makes the IR runnable. Two of its programs can be open at once.
typedef struct {
    // Returns NULL if it fails. `code` is for `close`.
    const Program *(*open)(const Ir *ir, void **code);
    void (*close)(void *code);
} Engine;

// Until this is called, or with NULL, chained programs run in the evaluator.
void chain_use(const Engine *chosen, CompileOptions chosen_options);
