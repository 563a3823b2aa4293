// FOR and GOSUB frames, TRON, and the statements that end a run.
#include "runtime/core/image.h"
#include "runtime/core/state.h"

enum { GOSUB_FRAME = -1, FRAME_LIMIT = MEMORY_SIZE / 4 };

typedef struct {
    int variable; // or GOSUB_FRAME
    int statement;
    int stack_bytes; // in use below this frame
    double limit, step;
} Frame;

// The machine's memory runs out before this does.
static Frame frames[FRAME_LIMIT];
static int depth;
static bool tracing;

void control_reset(void)
{
    depth = 0;
    state.stack_bytes = 0;
}

static Frame *push(int variable, int statement, int bytes)
{
    need_memory(bytes);
    Frame *frame = &frames[depth++];
    frame->variable = variable;
    frame->statement = statement;
    frame->stack_bytes = state.stack_bytes;
    state.stack_bytes += bytes;
    return frame;
}

// Drops a frame and all above it.
static void drop(int frame)
{
    if (frame < depth) {
        state.stack_bytes = frames[frame].stack_bytes;
        depth = frame;
    }
}

void rt_gosub(int32_t return_to)
{
    push(GOSUB_FRAME, return_to, state.language->gosub_frame);
}

int32_t rt_return(void)
{
    int frame = depth - 1;
    while (frame >= 0 && frames[frame].variable != GOSUB_FRAME)
        frame--;
    if (frame < 0) {
        drop(0);
        rt_fail(ERROR_RETURN_WITHOUT_GOSUB);
    }
    drop(frame);
    return frames[frame].statement;
}

// Returns -1 if there is none. The search never passes a GOSUB.
static int find_loop(int variable)
{
    for (int frame = depth - 1; frame >= 0 && frames[frame].variable != GOSUB_FRAME; frame--)
        if (variable == ANY_LOOP || frames[frame].variable == variable)
            return frame;
    return -1;
}

void rt_drop_loop(int32_t variable)
{
    int frame = find_loop(variable);
    if (frame >= 0)
        drop(frame);
}

void rt_for(int32_t variable, double limit, double step, int32_t body)
{
    Frame *frame = push(variable, body, state.language->for_frame);
    frame->limit = limit;
    frame->step = step;
}

static double step_variable(const ProgramVariable *variable, double step)
{
    double value = single_add(cell_single(variable->held, variable->home), step);
    if (variable->held == HELD_SINGLE)
        *(double *)variable->home = value;
    else if (variable->held == HELD_WHOLE)
        *(int32_t *)variable->home = single_to_whole(value);
    else
        *(int32_t *)variable->home = single_to_integer(value);
    return value;
}

int32_t rt_next(int32_t variable)
{
    int found = find_loop(variable);
    if (found < 0)
        rt_fail(ERROR_NEXT_WITHOUT_FOR);
    drop(found + 1);
    const Frame *frame = &frames[found];
    double value = step_variable(&state.program->variables[frame->variable], frame->step);
    if (single_compare(value, frame->limit) != single_sign(frame->step))
        return frame->statement;
    drop(found);
    return LOOP_DONE;
}

void rt_tron(void)
{
    tracing = true;
}

void rt_troff(void)
{
    tracing = false;
}

void rt_trace(int32_t line)
{
    if (!tracing)
        return;
    char mark[16];
    snprintf(mark, sizeof mark, "<%d>", line);
    POLL();
    print_text(mark);
}

void rt_end(void)
{
    POLL();
    run_finish(STATUS_OK, NULL);
}

void rt_fall_off(void)
{
    if (state.in_handler)
        rt_fail(ERROR_NO_RESUME);
    rt_end();
}

void rt_stop(void)
{
    print_report("BREAK", current_line()->number);
    run_finish(STATUS_OK, NULL);
}

void rt_new(void)
{
    state.language->clear_screen();
    rt_end();
}

void rt_list(int32_t first, int32_t last)
{
    const uint8_t *image = rt_memory + state.language->program_start;
    ImageLine line = {0};
    while (image_next_line(image, state.program->image_size, &line)) {
        if (line.number < first || line.number > last)
            continue;
        char number[16];
        snprintf(number, sizeof number, "%d ", line.number);
        print_text(number);
        Lister lister = {.language = state.language, .line = &line};
        for (Piece piece; lister_next(&lister, &piece);)
            print_bytes(piece.text, piece.length);
        rt_print_line_end();
    }
    rt_end();
}

void rt_unsupported(int32_t token)
{
    run_give_up("typein cannot do %s from within a listing",
                state.language->keywords[token - FIRST_TOKEN]);
}

void control_call_trap(int handler, int trap)
{
    (void)trap;
    rt_gosub(rt.statement);
    run_from(handler);
}
