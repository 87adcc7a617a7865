// Plays sounds over one another, through SDL2.
#pragma once

#include <chrono>
#include <condition_variable>
#include <map>
#include <mutex>
#include <span>
#include <string_view>
#include <thread>
#include <vector>

/// A thread of its own opens the device, so that no window waits for that, and closes it when nothing sounds,
/// as an open device uses the processor. With no device it is silent, and tries again now and then.
class Mixer
{
public:
    Mixer() = default;
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;
    ~Mixer();

    /// `wave` is a WAV file of 22,050 16-bit samples a second, which must outlive the mixer.
    void Play(std::string_view wave, int volumeInPercent, std::chrono::milliseconds delay);
    /// Opens the device, or keeps it open for a moment more, so that the next sound starts on time.
    void StayReady();

private:
    struct Voice
    {
        std::span<const std::uint8_t> rest;
        int volume = 0;
        std::size_t wait = 0;  ///< In bytes.
    };

    std::span<const std::uint8_t> SamplesOf(std::string_view wave);
    void TendDevice();
    void Mix(std::span<std::uint8_t> output);

    std::map<const char*, std::vector<std::uint8_t>> m_samples;  ///< By the address of their file.

    std::mutex m_mutex;
    std::condition_variable m_wake;
    std::vector<Voice> m_voices;
    std::chrono::steady_clock::time_point m_neededUntil;
    bool m_isOpen = false;
    bool m_isOver = false;
    std::thread m_thread;
};
