#include "forms/game_form/level_list.h"

#include "forms/files/text_files.h"
#include "forms/widgets/messages.h"

wxString LevelLabel(std::size_t index, const Level& level)
{
    return wxString::Format("%zu. %s", index + 1, TranslatedIfOurs(level.name));
}

std::vector<LevelEntry> AllLevels(const AppContext& context, const GameType& game)
{
    std::vector<LevelEntry> entries;
    for (const Level& level : game.ShippedLevels())
        entries.push_back({LevelLabel(entries.size(), level), ShippedLevel{entries.size()}});
    std::vector<Size> sizes = game.sizes;
    std::ranges::sort(sizes, {}, &Size::Area);
    for (const Size size : sizes)
        entries.push_back(
            {wxString::Format(_(L"Random %d × %d"), size.width, size.height), GeneratedLevel{size}});
    for (const std::filesystem::path& file : LevelFilesIn(context.LevelFolder(game), game))
        entries.push_back({ToWx(PathToUtf8(file.stem())), {}, file});
    return entries;
}

wxArrayString LabelsOf(const std::vector<LevelEntry>& entries)
{
    wxArrayString labels;
    for (const LevelEntry& entry : entries)
        labels.push_back(entry.label);
    return labels;
}

std::optional<std::filesystem::path> AskLevelFile(wxWindow* parent, const GameType& game)
{
    return AskFileToOpen(parent, _("Open Level"), {_("Levels"), game.extensions});
}
