#include "forms/game_form/level_gallery.h"

#include "forms/files/text_files.h"
#include "forms/widgets/window_placement.h"
#include "forms/widgets/wx_text.h"
#include "games/core/support/text.h"

#include <wx/dialog.h>
#include <wx/sizer.h>

namespace
{
std::vector<std::filesystem::path> LevelFilesIn(const std::filesystem::path& folder)
{
    std::vector<std::filesystem::path> files;
    std::error_code missing;
    for (const auto& entry : std::filesystem::directory_iterator(folder, missing))
        if (Lowercase(PathToUtf8(entry.path().extension())) == ".txt")
            files.push_back(entry.path());
    std::ranges::sort(files);
    return files;
}

bool IsSameLevel(const LevelChoice& a, const LevelChoice& b)
{
    if (a.index() != b.index())
        return false;
    if (const auto* shipped = std::get_if<ShippedLevel>(&a))
        return shipped->index == std::get<ShippedLevel>(b).index;
    if (const auto* generated = std::get_if<GeneratedLevel>(&a))
        return generated->size == std::get<GeneratedLevel>(b).size;
    return std::get<Level>(a).ContentKey() == std::get<Level>(b).ContentKey();
}
}

LevelGallery::LevelGallery(wxWindow* parent, AppContext& context, const FormType& type,
                           const LevelChoice& current, std::function<void()> onActivate)
    : ThumbnailGrid(parent, std::move(onActivate)), m_context(context), m_type(type),
      m_palette(type.game.id, type.colors, &context.GetSettings())
{
    const GameType& game = type.game;
    for (const Level& level : game.ShippedLevels())
        AddEntry({ShippedLevel{m_entries.size()}},
                 wxString::Format("%zu. %s", m_entries.size() + 1, ToWx(level.name)),
                 [level] { return level; });
    for (const Size size : game.sizes)
        AddEntry({GeneratedLevel{size}}, wxString::Format(_(L"Random %d × %d"), size.width, size.height),
                 [&game, size] { return game.generate(0, size); });
    AddOwnLevels();

    const auto isCurrent = [&](const Entry& entry) { return IsSameLevel(entry.level, current); };
    if (const auto* opened = std::get_if<Level>(&current);
        opened != nullptr && std::ranges::none_of(m_entries, isCurrent))
        AddEntry({current}, ToWx(opened->name), [level = *opened] { return level; });
    const auto same = std::ranges::find_if(m_entries, isCurrent);
    Select(same == m_entries.end() ? 0 : static_cast<int>(same - m_entries.begin()));
}

void LevelGallery::AddOwnLevels()
{
    for (const std::filesystem::path& file : LevelFilesIn(m_context.LevelFolder(m_type.game)))
    {
        Level level;
        try
        {
            level = ReadLevelFile(m_type.game, file);
        }
        catch (const InputError&)  // it is listed all the same, and choosing it tells what is wrong
        {
            level.name = PathToUtf8(file.filename());
        }
        AddEntry({level, file}, ToWx(level.name), [level] { return level; });
    }
}

void LevelGallery::AddEntry(Entry entry, const wxString& label, std::function<Level()> makeLevel)
{
    m_entries.push_back(std::move(entry));
    Add(label, [this, makeLevel = std::move(makeLevel)](wxSize pixels) {
        try
        {
            return Thumbnail(m_type.painter, makeLevel(), m_palette, m_sprites, pixels);
        }
        catch (const InputError&)  // too malformed to draw
        {
            return Thumbnail(m_type.painter, {}, m_palette, m_sprites, pixels);
        }
    });
}

std::optional<LevelGallery::Entry> AskLevel(wxWindow* parent, const wxString& title, AppContext& context,
                                            const FormType& type)
{
    wxDialog dialog(parent, wxID_ANY, title, wxDefaultPosition, wxDefaultSize,
                    wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER);
    auto* gallery =
        new LevelGallery(&dialog, context, type, ShippedLevel{}, [&] { dialog.EndModal(wxID_OK); });
    dialog.SetSizer(new wxBoxSizer(wxVERTICAL));
    dialog.GetSizer()->Add(gallery, wxSizerFlags(1).Expand().DoubleBorder());
    dialog.GetSizer()->Add(dialog.CreateStdDialogButtonSizer(wxOK | wxCANCEL),
                           wxSizerFlags().Expand().DoubleBorder(wxBOTTOM));
    PlaceWindow(dialog, context.GetSettings(), "chooser", {790, 580});
    gallery->SetFocus();
    return dialog.ShowModal() == wxID_OK ? std::optional(gallery->Selected()) : std::nullopt;
}
