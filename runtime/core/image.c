// Walking and listing the tokenized program.
#include "runtime/core/image.h"

#include "runtime/base/text.h"

#include <string.h>

bool image_next_line(const uint8_t *image, int size, ImageLine *line)
{
    int at = line->text ? (int)(line->text - image) + line->length + 1 : 0;
    if (at + LINE_HEADER >= size || (image[at] == 0 && image[at + 1] == 0))
        return false;
    const uint8_t *text = image + at + LINE_HEADER;
    const uint8_t *end = memchr(text, 0, size - at - LINE_HEADER);
    if (end)
        *line = (ImageLine){image[at + 2] | image[at + 3] << 8, text, (int)(end - text)};
    return end != NULL;
}

bool context_is_code(Context context)
{
    return !context.quoted && !context.in_data && !context.in_remark;
}

void context_pass(Context *context, const Language *language, int byte)
{
    if (context_is_code(*context)) {
        context->in_data = byte == language->tokens.data;
        context->in_remark = byte == language->tokens.remark;
    } else if (byte == ':' && !context->quoted) {
        context->in_data = false;
    }
    context->quoted ^= byte == '"';
}

static int capital(int byte)
{
    return byte >= 'a' && byte <= 'z' ? byte - 'a' + 'A' : byte;
}

// Returns the length of the text that spells the keyword, or 0.
static int match(const char *keyword, bool may_be_spaced, const uint8_t *text, int length)
{
    int at = 0;
    for (; *keyword; keyword++, at++) {
        while (may_be_spaced && at > 0 && at < length && text[at] == ' ')
            at++;
        if (at == length || capital(text[at]) != *keyword)
            return 0;
    }
    return at;
}

int image_match_keyword(const Language *language, const uint8_t *text, int length, int *used)
{
    int first = capital(text[0]);
    for (int i = 0; first > ' ' && i < language->keyword_count; i++) {
        if (language->keywords[i][0] != first)
            continue;
        int token = FIRST_TOKEN + i;
        bool may_be_spaced = token == language->tokens.go_to || token == language->tokens.go_sub;
        *used = match(language->keywords[i], may_be_spaced, text, length);
        if (*used > 0)
            return token;
    }
    return 0;
}

int image_code_byte(const Language *language, int byte)
{
    if (byte == '?')
        return language->tokens.print;
    return byte == '^' ? language->tokens.power : capital(byte);
}

// ELSE and `'` are stored behind bytes that were never typed. Returns how many stand here.
static int hidden_bytes(const Lister *lister)
{
    const uint8_t *text = lister->line->text + lister->at;
    const Language *language = lister->language;
    if (text[0] != ':')
        return 0;
    if (text[1] == language->tokens.remark && text[2] == language->tokens.apostrophe)
        return 2;
    return text[1] == language->tokens.otherwise;
}

bool lister_next(Lister *lister, Piece *piece)
{
    if (lister->at >= lister->line->length)
        return false;
    const Language *language = lister->language;
    bool is_code = language->keywords && context_is_code(lister->context);
    const uint8_t *byte = lister->line->text + lister->at;
    for (int count = is_code ? hidden_bytes(lister) + 1 : 1; count > 0; count--) {
        byte = lister->line->text + lister->at++;
        context_pass(&lister->context, language, *byte);
    }
    if (is_code && *byte >= FIRST_TOKEN && *byte < FIRST_TOKEN + language->keyword_count) {
        const char *keyword = language->keywords[*byte - FIRST_TOKEN];
        *piece = (Piece){(const uint8_t *)keyword, (int)strlen(keyword), false};
    } else {
        *piece = (Piece){byte, 1, is_code};
    }
    return true;
}

uint32_t image_character(const Language *language, int byte)
{
    int32_t character = language->to_unicode(byte);
    if (character >= ' ')
        return character;
    return (byte < ' ' ? CONTROL_PICTURES : PRIVATE_BYTES) + byte;
}

void image_write_string(const Language *language, const uint8_t *text, int length, FILE *out)
{
    fputc('"', out);
    for (int i = 0; i < length; i++)
        utf8_put(image_character(language, text[i]), out);
    fputc('"', out);
}

// Whether the tokenizer would not leave this byte of code as it is. Other tools save such files.
static bool would_change(Lister rest, int byte)
{
    uint8_t ahead[16] = {(uint8_t)byte};
    int length = 1;
    for (Piece piece; length < (int)sizeof ahead && lister_next(&rest, &piece);)
        for (int i = 0; i < piece.length && length < (int)sizeof ahead; i++)
            ahead[length++] = piece.text[i];
    int used = 0;
    return image_code_byte(rest.language, byte) != byte ||
           image_match_keyword(rest.language, ahead, length, &used) != 0;
}

void image_write_line(const Language *language, const ImageLine *line, FILE *out)
{
    // A number with nothing after it would delete its line.
    bool blank = (int)strspn((const char *)line->text, " ") == line->length;
    if (!language->image.unnumbered)
        fprintf(out, "%d %s", line->number, blank ? ":" : "");
    Lister lister = {.language = language, .line = line};
    for (Piece piece; lister_next(&lister, &piece);) {
        if (piece.is_loose_code && would_change(lister, *piece.text))
            utf8_put(PRIVATE_BYTES + *piece.text, out);
        else
            for (int i = 0; i < piece.length; i++)
                utf8_put(image_character(language, piece.text[i]), out);
    }
}

int image_column(const Language *language, const ImageLine *line, int offset)
{
    int column = language->image.unnumbered ? 0 : snprintf(NULL, 0, "%d ", line->number);
    Lister lister = {.language = language, .line = line};
    for (Piece piece; lister_next(&lister, &piece) && lister.at <= offset;)
        column += piece.length;
    return column;
}

void image_write_text(const Language *language, const uint8_t *image, int size, FILE *out)
{
    for (ImageLine line = {0}; image_next_line(image, size, &line);) {
        image_write_line(language, &line, out);
        fputc('\n', out);
    }
}
