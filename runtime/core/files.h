// Disk files and devices. A file is read whole when it is opened and saved whole when it is closed.
//
// A `place` and its `size` are a variable's bytes, or with size -1, a String. A length or position
// may be OMITTED.
#pragma once

#include "runtime/core/program.h"

// The mode's first letter counts: I, O, A, R or B.
void rt_open(const String *name, const String *mode, int32_t number, int32_t length);
void rt_open_short(const String *mode, int32_t number, const String *name, int32_t length);
// OMITTED closes all.
void rt_close(int32_t number);
void rt_reset_files(void);
int32_t rt_free_file(void);
int32_t rt_file_attribute(int32_t number, int32_t which);

// Sends PRINT to a file, until rt_select_screen.
void rt_select_file(int32_t number);
void rt_file_width(int32_t number, int32_t width);
void rt_device_width(const String *name, int32_t width);
// Starts an INPUT # statement: see input.h.
void rt_input_file(int32_t number);
const String *rt_file_characters(int32_t count, int32_t number);
const String *rt_file_line(int32_t number);

void rt_field_start(int32_t number);
void rt_field(int32_t width, void *place, int32_t size);
void rt_get_record(int32_t number, int32_t position);
void rt_put_record(int32_t number, int32_t position);
void rt_get_variable(int32_t number, int32_t position, void *place, int32_t size);
void rt_put_variable(int32_t number, int32_t position, void *place, int32_t size);

void rt_seek(int32_t number, int32_t position);
int32_t rt_next_position(int32_t number);
int32_t rt_eof(int32_t number);
int32_t rt_loc(int32_t number);
int32_t rt_lof(int32_t number);

void rt_rename(const String *old_name, const String *new_name);
void rt_kill(const String *pattern);
void rt_list_files(const String *pattern);
void rt_list_all_files(void);
void rt_make_folder(const String *name);
void rt_change_folder(const String *name);
void rt_remove_folder(const String *name);

// The runtime's own tools.

// Raises no error. Returns false, with the cause in errno, if something could not be saved.
bool files_close_all(void);
// Closes all, and goes back to the top folder, for the end of a run.
bool files_finish(void);

// Whole files by their BASIC names, which are released. `extension`, such as ".BAS" or "", is added
// to a name that has none. They raise BASIC's errors. What was loaded lasts until the next load.
const uint8_t *files_load(const String *name, const char *extension, int32_t *size);
// Of the last file loaded, without its folder.
const char *files_loaded_name(void);
void files_save(const String *name, const char *extension, const uint8_t *bytes, int32_t size);
