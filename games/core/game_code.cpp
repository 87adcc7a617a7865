#include "games/core/game_code.h"

#include "games/core/support/text.h"

namespace
{
/// Crockford's base 32, which leaves out the letters that are easily misread.
constexpr std::string_view kDigits = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr std::size_t kCheckDigits = 2;
constexpr std::size_t kGroup = 5;

enum Kind : std::uint64_t
{
    kShipped,
    kGenerated,
    kDaily
};

/// Four bits a digit, lowest first; the fifth bit says that more follow.
std::string Encoded(const std::vector<std::uint64_t>& numbers)
{
    std::string digits;
    for (std::uint64_t number : numbers)
    {
        for (; number >= 16; number /= 16)
            digits += kDigits[16 + number % 16];
        digits += kDigits[number];
    }
    return digits;
}

std::vector<std::uint64_t> Decoded(std::string_view digits)
{
    std::vector<std::uint64_t> numbers;
    unsigned shift = 0;
    for (const char digit : digits)
    {
        const std::uint64_t value = kDigits.find(digit);
        if (shift == 0)
            numbers.push_back(0);
        numbers.back() |= (value % 16) << shift;
        shift = value >= 16 ? (shift + 4) % 64 : 0;
    }
    return numbers;
}

std::string CheckDigits(const GameType& type, const std::string& digits)
{
    // A prime modulus above 32 catches every one wrong digit, and every swap of two neighbours.
    std::size_t sum = 0;
    for (const char letter : type.id)
        sum += static_cast<unsigned char>(letter);
    for (const char digit : digits)
        sum = (sum * 32 + kDigits.find(digit) + 1) % 1021;
    sum = sum * 1024 % 1021;
    return {kDigits[sum / 32], kDigits[sum % 32]};
}

std::string DigitsIn(const GameType& type, std::string_view typed)
{
    std::string text = Lowercase(Trim(typed));
    if (!text.starts_with(type.id))
        throw InputError(Message("a code for %s begins with %s", type.title, Quoted(type.id)));
    std::string digits;
    for (const char letter :
         ReplaceAll(ReplaceAll(ReplaceAll(text.substr(type.id.size()), "o", "0"), "i", "1"), "l", "1"))
        if (const std::size_t value = Lowercase(kDigits).find(letter); value != std::string::npos)
            digits += kDigits[value];

    const std::string body = digits.substr(0, std::max(digits.size(), kCheckDigits) - kCheckDigits);
    if (body.empty() || digits != body + CheckDigits(type, body))
        throw InputError(Message("that code has a mistake in it; check each character"));
    return body;
}

InputError FromOtherVersion()
{
    return InputError(Message("that code comes from another version of Formcade, whose games differ"));
}
}

std::optional<std::string> GameCode(const GameType& type, const Choice& choice)
{
    if (!choice.seed || std::holds_alternative<Level>(choice.level))
        return std::nullopt;

    std::vector<std::uint64_t> numbers{static_cast<std::uint64_t>(type.VersionFor(choice.rulesVersion))};
    const auto add = [&](auto... values) { (numbers.push_back(static_cast<std::uint64_t>(values)), ...); };
    if (choice.daily)
        add(kDaily, *choice.daily);
    else
    {
        if (const auto* generated = std::get_if<GeneratedLevel>(&choice.level))
            add(kGenerated, generated->size.width, generated->size.height, *choice.seed);
        else
            add(kShipped, std::get<ShippedLevel>(choice.level).index, *choice.seed);
        const Options options = type.CompleteOptions(choice.options);
        for (const OptionType& option : type.options)
            add(option.IndexIn(options));
    }

    const std::string digits = Encoded(numbers) + CheckDigits(type, Encoded(numbers));
    std::string code = type.id;
    for (std::size_t start = 0; start < digits.size(); start += kGroup)
        code.append("-").append(digits, start, kGroup);
    return code;
}

Choice ReadGameCode(const GameType& type, std::string_view typed)
{
    const std::vector<std::uint64_t> numbers = Decoded(DigitsIn(type, typed));
    std::size_t next = 0;
    const auto take = [&](std::uint64_t highest) {
        if (next == numbers.size() || numbers[next] > highest)
            throw FromOtherVersion();
        return numbers[next++];
    };
    const auto takeInt = [&] { return static_cast<int>(take(9999'12'31)); };

    Choice choice{.rulesVersion = takeInt()};
    if (!type.history.Has(*choice.rulesVersion))
        throw FromOtherVersion();
    const std::uint64_t kind = take(kDaily);
    if (kind == kDaily)
        choice = DailyChoice(type, takeInt(), choice.rulesVersion);
    else
    {
        if (kind == kShipped)
            choice.level = ShippedLevel{take(type.ShippedLevels(choice.rulesVersion).size() - 1)};
        else if (type.generate != nullptr)
            choice.level = GeneratedLevel{{takeInt(), takeInt()}};
        else
            throw FromOtherVersion();
        choice.seed = take(UINT64_MAX);
        // A code may be older than the last options, which then have their defaults.
        for (const OptionType& option : type.options)
            if (next < numbers.size())
                choice.options[option.key] = option.values[take(option.values.size() - 1)].key;
    }
    if (next < numbers.size())  // they would stand for something that this version cannot play
        throw FromOtherVersion();
    return choice;
}

Choice DailyChoice(const GameType& type, int date, std::optional<int> rulesVersion)
{
    Choice choice{.seed = static_cast<Seed>(date), .daily = date, .rulesVersion = rulesVersion};
    if (type.generate != nullptr)
        choice.level = GeneratedLevel{type.sizes.front()};
    else
        choice.level =
            ShippedLevel{Random(static_cast<Seed>(date)).Below(type.ShippedLevels(rulesVersion).size())};
    return choice;
}
