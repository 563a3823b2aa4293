// The speaker: a log of its changes of pitch, the ports that drive it, and the samples it makes.
#include "runtime/machines/pc/sound.h"
#include "runtime/machines/pc/system.h"

#include <math.h>
#include <string.h>

enum { TIMER_0 = 0x40, TIMER_2 = 0x42, TIMER_CONTROL = 0x43, SPEAKER_PORT = 0x61 };
enum { TIMER_GATE = 1, SPEAKER_ON = 2, FULL_COUNT = 0x10000 };
// The cone is pushed out and stays there. Listings make clicks and noise that way.
enum { HELD_OUT = -1 };
enum { LOG_SIZE = 1 << 16, LOUDNESS = 6000, HIGHEST_AUDIBLE = 18000 };

// How far the level moves to the wave's in a sample, and how much of an offset is left after one.
#define SOFTNESS 0.5
#define OFFSET_DECAY 0.995

typedef struct {
    int64_t time;
    int32_t pitch;
} Change;

// A ring, so the oldest are lost if nobody listens.
static Change changes[LOG_SIZE];

static struct {
    int64_t written, read; // changes
    int64_t sample;
    int32_t pitch;
    double phase, level, offset;

    uint8_t port;
    uint16_t divisor;
    bool high_byte_next;
} speaker;

void pc_speaker_start(void)
{
    memset(&speaker, 0, sizeof speaker);
}

void pc_speaker_set(int64_t time, int32_t pitch)
{
    while (speaker.written > speaker.read && changes[(speaker.written - 1) % LOG_SIZE].time >= time)
        speaker.written--;
    changes[speaker.written++ % LOG_SIZE] = (Change){time, pitch};
    speaker.read = later(speaker.read, speaker.written - LOG_SIZE);
}

// What rounds off an edge at phase 0, so that overtones too high to sample do not fold back.
static double edge(double phase, double step)
{
    double distance = fmin(phase, 1 - phase) / step;
    return distance < 1 ? copysign((1 - distance) * (1 - distance), phase - 0.5) : 0;
}

static double next_wave(void)
{
    if (speaker.pitch < PC_TIMER_RATE / HIGHEST_AUDIBLE)
        return speaker.pitch == HELD_OUT;
    double step = (double)PC_TIMER_RATE / speaker.pitch / SAMPLE_RATE;
    double phase = speaker.phase = fmod(speaker.phase + step, 1);
    return (phase < 0.5 ? 1 : -1) + edge(phase, step) - edge(fmod(phase + 0.5, 1), step);
}

void pc_read_sound(int16_t *samples, int count)
{
    for (int i = 0; i < count; i++) {
        int64_t time = (int64_t)((double)speaker.sample++ * SECOND / SAMPLE_RATE);
        while (speaker.read < speaker.written && changes[speaker.read % LOG_SIZE].time <= time)
            speaker.pitch = changes[speaker.read++ % LOG_SIZE].pitch;
        double wave = next_wave() * LOUDNESS;
        speaker.level += (wave - speaker.level) * SOFTNESS;
        speaker.offset = speaker.level + (speaker.offset - speaker.level) * OFFSET_DECAY;
        // Arithmetic on numbers that have all but died away is very slow.
        if (wave == 0 && fabs(speaker.level) + fabs(speaker.offset) < 1)
            speaker.level = speaker.offset = 0;
        samples[i] = (int16_t)(speaker.level - speaker.offset);
    }
}

void pc_skip_sound(int64_t count)
{
    speaker.sample += count;
}

static int32_t pitch_from_ports(void)
{
    if (!(speaker.port & SPEAKER_ON))
        return PC_SILENCE;
    if (!(speaker.port & TIMER_GATE))
        return HELD_OUT;
    return speaker.divisor ? speaker.divisor : FULL_COUNT;
}

int pc_speaker_in(int port)
{
    // Listings read the running counter for a number of chance.
    if (port == TIMER_0 || port == TIMER_2)
        return (uint8_t)(-(rt_now() % PC_TICK) * FULL_COUNT / PC_TICK);
    return port == SPEAKER_PORT ? speaker.port : -1;
}

bool pc_speaker_out(int port, int byte)
{
    int32_t before = pitch_from_ports();
    if (port == SPEAKER_PORT) {
        speaker.port = (uint8_t)byte;
    } else if (port == TIMER_CONTROL) {
        speaker.high_byte_next = false;
    } else if (port == TIMER_2) {
        speaker.divisor = (uint16_t)(speaker.high_byte_next ? (speaker.divisor & 0xFF) | byte << 8
                                                            : (speaker.divisor & 0xFF00) | byte);
        speaker.high_byte_next = !speaker.high_byte_next;
    } else {
        return false;
    }
    if (pitch_from_ports() != before)
        pc_speaker_set(rt_now(), pitch_from_ports());
    return true;
}
