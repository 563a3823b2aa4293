// Edits one line, and draws it over a copy of the machine's screen.
#include "runtime/hosts/line_editor.h"

#include "runtime/hosts/characters.h"

#include <ctype.h>
#include <string.h>

void line_editor_begin(LineEditor *editor, int limit, bool capitals)
{
    editor->line.length = 0;
    editor->cursor = 0;
    editor->recalled = 0;
    editor->limit = limit < LINE_CAPACITY ? limit : LINE_CAPACITY;
    editor->capitals = capitals;
}

static void insert(LineEditor *editor, uint32_t character)
{
    EditedLine *line = &editor->line;
    if (line->length >= editor->limit)
        return;
    uint32_t *at = line->characters + editor->cursor;
    memmove(at + 1, at, (line->length - editor->cursor) * sizeof *at);
    *at = editor->capitals && character < 0x80 ? (uint32_t)toupper((int)character) : character;
    line->length++;
    editor->cursor++;
}

static void erase(LineEditor *editor, int from, int to)
{
    EditedLine *line = &editor->line;
    if (from < 0 || to > line->length)
        return;
    uint32_t *characters = line->characters;
    memmove(characters + from, characters + to, (line->length - to) * sizeof *characters);
    line->length -= to - from;
    editor->cursor = from;
}

static void move_cursor(LineEditor *editor, int place)
{
    if (place >= 0 && place <= editor->line.length)
        editor->cursor = place;
}

static void recall(LineEditor *editor, int place)
{
    if (place < 0 || place > editor->history_count)
        return;
    if (editor->recalled == 0)
        editor->history[0] = editor->line;
    editor->recalled = place;
    editor->line = editor->history[place];
    editor->cursor = editor->line.length;
}

static void remember(LineEditor *editor)
{
    const EditedLine *line = &editor->line;
    EditedLine *newest = &editor->history[1];
    size_t size = line->length * sizeof *line->characters;
    bool is_same =
        line->length == newest->length && memcmp(line->characters, newest->characters, size) == 0;
    if (!line->length || is_same)
        return;
    memmove(newest + 1, newest, (HISTORY_SIZE - 2) * sizeof *newest);
    *newest = *line;
    if (editor->history_count < HISTORY_SIZE - 1)
        editor->history_count++;
}

static void edit(LineEditor *editor, Stroke stroke)
{
    int cursor = editor->cursor;
    if (stroke.key == KEY_LEFT)
        move_cursor(editor, cursor - 1);
    else if (stroke.key == KEY_RIGHT)
        move_cursor(editor, cursor + 1);
    else if (stroke.key == KEY_HOME || stroke.character == CONTROL('a'))
        move_cursor(editor, 0);
    else if (stroke.key == KEY_END || stroke.character == CONTROL('e'))
        move_cursor(editor, editor->line.length);
    else if (stroke.key == KEY_BACKSPACE)
        erase(editor, cursor - 1, cursor);
    else if (stroke.key == KEY_DELETE)
        erase(editor, cursor, cursor + 1);
    else if (stroke.character == CONTROL('u'))
        erase(editor, 0, editor->line.length);
    else if (stroke.key == KEY_UP)
        recall(editor, editor->recalled + 1);
    else if (stroke.key == KEY_DOWN)
        recall(editor, editor->recalled - 1);
    else if (!character_is_control(stroke.character))
        insert(editor, stroke.character);
}

EditResult line_editor_apply(LineEditor *editor, Stroke stroke)
{
    if (stroke.key == KEY_ESCAPE)
        return EDIT_BROKEN;
    if (stroke.key == KEY_ENTER) {
        remember(editor);
        return EDIT_ENTERED;
    }
    edit(editor, stroke);
    return EDIT_GOES_ON;
}

static void scroll(TextScreen *screen)
{
    int last = screen->rows - 1;
    memmove(screen->cells, screen->cells + 1, last * sizeof *screen->cells);
    for (int column = 0; column < screen->columns; column++)
        screen->cells[last][column] = ' ';
}

void line_editor_draw(const LineEditor *editor, TextScreen *screen)
{
    int columns = screen->columns;
    int start = screen->cursor_row * columns + screen->cursor_column;
    for (; start + editor->line.length >= screen->rows * columns; start -= columns)
        scroll(screen);
    for (int i = start < 0 ? -start : 0; i < editor->line.length; i++)
        screen->cells[(start + i) / columns][(start + i) % columns] = editor->line.characters[i];
    int cursor = start + editor->cursor < 0 ? 0 : start + editor->cursor;
    screen->cursor_row = cursor / columns;
    screen->cursor_column = cursor % columns;
    screen->cursor_shown = true;
}
