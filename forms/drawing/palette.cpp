#include "forms/drawing/palette.h"

#include "forms/widgets/art.h"
#include "forms/widgets/wx_text.h"

Palette::Palette(std::string game, std::span<const ColorPart> parts, Settings* settings)
    : m_game(std::move(game)), m_settings(settings)
{
    for (const ColorPart& part : parts)
    {
        const auto stored = settings == nullptr ? std::nullopt : settings->Get(SettingOf(part));
        if (wxColour& color = m_colors[part.key]; !stored || !color.Set(ToWx(*stored)))
            color.Set(ToWx(part.defaultColor));
    }
}

wxColour Palette::ChosenOr(const ColorPart& part, std::string_view own) const
{
    return (*this)[part] == wxColour(ToWx(part.defaultColor)) ? wxColour(ToWx(own)) : (*this)[part];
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

wxColour HighlightColor()
{
    return {255, 214, 80};
}
