#include "forms/common/palette.h"

#include "forms/common/sprites.h"
#include "forms/common/wx_text.h"

Palette::Palette(std::string game, const std::vector<ColorPart>& parts, Settings* settings)
    : m_game(std::move(game)), m_settings(settings)
{
    for (const ColorPart& part : parts)
    {
        const auto stored = settings == nullptr ? std::nullopt : settings->Get(SettingOf(part));
        if (wxColour& color = m_colors[part.key]; !stored || !color.Set(ToWx(*stored)))
            color.Set(ToWx(part.usual));
    }
}

const wxColour& Palette::operator[](std::string_view key) const
{
    const auto found = m_colors.find(key);
    if (found == m_colors.end())
        throw std::logic_error(m_game + " has no colour called " + std::string(key));
    return found->second;
}

void Palette::Set(const ColorPart& part, const wxColour& color)
{
    m_colors[part.key] = color;
    if (m_settings != nullptr)
        m_settings->Set(SettingOf(part), HexOf(color));
}

wxColour SurroundColor()
{
    return {27, 32, 45};
}
