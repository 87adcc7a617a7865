#include "forms/devices/mixer.h"

#include "forms/devices/sdl_part.h"

#include <SDL.h>
#include <algorithm>
#include <optional>

namespace
{
using Clock = std::chrono::steady_clock;

constexpr int kSamplesPerSecond = 22'050;
constexpr std::size_t kBytesPerSample = 2;
constexpr std::size_t kMostVoices = 12;
constexpr std::chrono::milliseconds kLinger{1500};
constexpr std::chrono::seconds kRetryInterval{3};
}

Mixer::~Mixer()
{
    {
        const std::lock_guard lock(m_mutex);
        m_isOver = true;
        m_wake.notify_one();
    }
    if (m_thread.joinable())
        m_thread.join();
}

std::span<const std::uint8_t> Mixer::SamplesOf(std::string_view wave)
{
    const auto [entry, isNew] = m_samples.try_emplace(wave.data());
    SDL_AudioSpec format{};
    Uint8* samples = nullptr;
    Uint32 size = 0;
    if (isNew && SDL_LoadWAV_RW(SDL_RWFromConstMem(wave.data(), static_cast<int>(wave.size())), 1, &format,
                                &samples, &size) != nullptr)
        entry->second.assign(samples, samples + size);
    SDL_FreeWAV(samples);
    return entry->second;
}

void Mixer::Play(std::string_view wave, int volumeInPercent, std::chrono::milliseconds delay)
{
    const Voice voice{SamplesOf(wave), volumeInPercent * SDL_MIX_MAXVOLUME / 100,
                      static_cast<std::size_t>(delay.count()) * kSamplesPerSecond / 1000 * kBytesPerSample};
    StayReady();
    const std::lock_guard lock(m_mutex);
    if (m_voices.size() < kMostVoices)
        m_voices.push_back(voice);
}

void Mixer::StayReady()
{
    const std::lock_guard lock(m_mutex);
    m_neededUntil = Clock::now() + kLinger;
    if (!m_thread.joinable())
        m_thread = std::thread(&Mixer::TendDevice, this);
    else if (!m_isOpen)
        m_wake.notify_one();
}

void Mixer::TendDevice()
{
    std::optional<SdlPart> audio;
    const SDL_AudioSpec format{
        .freq = kSamplesPerSecond,
        .format = AUDIO_S16LSB,
        .channels = 1,
        .samples = 512,
        .callback =
            [](void* mixer, Uint8* output, int size) {
                static_cast<Mixer*>(mixer)->Mix({output, static_cast<std::size_t>(size)});
            },
        .userdata = this};

    // SDL is never called under the mutex, as its own thread takes that to mix.
    std::unique_lock lock(m_mutex);
    while (!m_isOver)
    {
        m_isOpen = true;
        lock.unlock();
        if (!audio)
            audio.emplace(SDL_INIT_AUDIO);
        const SDL_AudioDeviceID device =
            audio->IsRunning() ? SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0) : 0;
        SDL_PauseAudioDevice(device, 0);
        if (device == 0)
            audio.reset();  // so that SDL looks for devices anew
        lock.lock();
        if (device == 0)
        {
            m_wake.wait_for(lock, kRetryInterval, [&] { return m_isOver; });
            m_voices.clear();  // their moment has passed
        }

        while (device != 0 && !m_isOver && (Clock::now() < m_neededUntil || !m_voices.empty()))
            m_wake.wait_for(lock, kLinger / 3);
        lock.unlock();
        SDL_CloseAudioDevice(device);
        lock.lock();
        m_isOpen = false;
        m_wake.wait(lock, [&] { return m_isOver || Clock::now() < m_neededUntil; });
    }
}

void Mixer::Mix(std::span<std::uint8_t> output)
{
    std::ranges::fill(output, 0);
    const std::lock_guard lock(m_mutex);
    for (Voice& voice : m_voices)
    {
        const std::size_t start = std::min(voice.wait, output.size());
        const std::size_t size = std::min(voice.rest.size(), output.size() - start);
        SDL_MixAudioFormat(output.data() + start, voice.rest.data(), AUDIO_S16LSB, static_cast<Uint32>(size),
                           voice.volume);
        voice.wait -= start;
        voice.rest = voice.rest.subspan(size);
    }
    std::erase_if(m_voices, [](const Voice& voice) { return voice.rest.empty(); });
}
