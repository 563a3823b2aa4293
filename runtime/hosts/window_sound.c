// Feeds the sound device. Its clock is not quite the machine's, so the samples are stretched very
// slightly to keep a small, steady backlog.
#include "runtime/hosts/window_sound.h"

#include "runtime/base/text.h"
#include "runtime/machines/machine.h"

#include <math.h>

enum {
    DEVICE_SAMPLES = 1024,
    CUSHION = SAMPLE_RATE * 6 / 100, // outlasts a late frame
    LONGEST_BACKLOG = 120 * SAMPLE_RATE,
};

static const double LARGEST_CORRECTION = 0.003; // a twentieth of a semitone

static bool is_silent(const int16_t *samples, int count)
{
    while (count > 0 && !samples[count - 1])
        count--;
    return count == 0;
}

static void open_device(Speaker *speaker)
{
    SDL_AudioSpec wanted = {
        .freq = SAMPLE_RATE, .format = AUDIO_S16SYS, .channels = 1, .samples = DEVICE_SAMPLES};
    if (sdl.InitSubSystem(SDL_INIT_AUDIO) == 0)
        speaker->device = sdl.OpenAudioDevice(NULL, false, &wanted, NULL, 0);
    speaker->has_failed = !speaker->device;
    if (speaker->has_failed)
        complain("no sound: %s", sdl.GetError());
    speaker_pause(speaker, false);
}

static void resample(Speaker *speaker, const int16_t *samples, int count, double step)
{
    int16_t out[DEVICE_SAMPLES];
    while (speaker->position < count) {
        int length = 0;
        for (; length < DEVICE_SAMPLES && speaker->position < count; length++) {
            int at = (int)speaker->position;
            int before = at ? samples[at - 1] : speaker->last;
            out[length] = (int16_t)(before + (samples[at] - before) * (speaker->position - at));
            speaker->position += step;
        }
        sdl.QueueAudio(speaker->device, out, length * sizeof *out);
    }
    speaker->position -= count;
    speaker->last = samples[count - 1];
}

void speaker_play(Speaker *speaker, const int16_t *samples, int count, double speed)
{
    if (!speaker->device && !speaker->has_failed && !is_silent(samples, count))
        open_device(speaker);
    if (!speaker->device)
        return;
    size_t waiting = sdl.GetQueuedAudioSize(speaker->device) / sizeof *samples;
    if (waiting > LONGEST_BACKLOG)
        return;
    if (!waiting) {
        const int16_t silence[CUSHION] = {0};
        sdl.QueueAudio(speaker->device, silence, sizeof silence);
        speaker->backlog = waiting = CUSHION;
    }
    speaker->backlog += ((double)waiting - speaker->backlog) * count / SAMPLE_RATE;
    double excess = fmin(speaker->backlog / CUSHION - 1, 1);
    resample(speaker, samples, count, speed * (1 + excess * LARGEST_CORRECTION));
}

void speaker_pause(Speaker *speaker, bool paused)
{
    if (speaker->device)
        sdl.PauseAudioDevice(speaker->device, paused);
}

void speaker_hush(Speaker *speaker)
{
    if (speaker->device)
        sdl.ClearQueuedAudio(speaker->device);
}

void speaker_close(Speaker *speaker)
{
    if (speaker->device)
        sdl.CloseAudioDevice(speaker->device);
}
