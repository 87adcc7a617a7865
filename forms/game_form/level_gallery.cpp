#include "forms/game_form/level_gallery.h"

#include "forms/files/text_files.h"
#include "forms/widgets/window_placement.h"
#include "forms/widgets/wx_text.h"

#include <wx/dialog.h>
#include <wx/sizer.h>

namespace
{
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
      m_progress(context.ProgressIn(type.game)), m_palette(type.game.id, type.colors, &context.GetSettings()),
      m_options(type.game.CompleteOptions({}))
{
    for (std::size_t index = 0; index < type.game.ShippedLevels().size(); ++index)
        m_entries.push_back({ShippedLevel{index}});
    std::vector<Size> sizes = type.game.sizes;
    std::ranges::sort(sizes, {}, &Size::Area);
    for (const Size size : sizes)
        m_entries.push_back({GeneratedLevel{size}});
    AddOwnLevels();

    const auto isCurrent = [&](const Entry& entry) { return IsSameLevel(entry.level, current); };
    if (std::holds_alternative<Level>(current) && std::ranges::none_of(m_entries, isCurrent))
        m_entries.push_back({current});
    ShowEntries();
    const auto same = std::ranges::find_if(m_entries, isCurrent);
    Select(same == m_entries.end() ? 0 : static_cast<int>(same - m_entries.begin()));
}

void LevelGallery::AddOwnLevels()
{
    for (const std::filesystem::path& file : LevelFilesIn(m_context.LevelFolder(m_type.game), m_type.game))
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
        m_entries.push_back({level, file});
    }
}

std::optional<MarkedStars> LevelGallery::SelectedStars() const
{
    const GameType& game = m_type.game;
    const auto* shipped = std::get_if<ShippedLevel>(&Selected().level);
    if (shipped == nullptr || !game.stars)
        return std::nullopt;
    return MarkedStars{game.stars->marks(game.ShippedLevels()[shipped->index], m_options),
                       m_progress.StarsOf(shipped->index)};
}

void LevelGallery::ShowUnder(const Options& options)
{
    m_options = options;
    ShowEntries();
    Select(Selection());
}

void LevelGallery::ShowEntries()
{
    std::vector<Item> items;
    items.reserve(m_entries.size());
    for (const Entry& entry : m_entries)
    {
        items.push_back(
            {LabelOf(entry.level), [this, &entry](wxSize pixels) { return PictureOf(entry.level, pixels); }});
        if (const auto* shipped = std::get_if<ShippedLevel>(&entry.level);
            shipped != nullptr && m_type.game.stars)
        {
            items.back().stars = m_progress.StarsOf(shipped->index);
            items.back().best = Worded(m_progress.BestText(shipped->index));
        }
    }
    for (const LevelSet& set : m_type.game.sets)
        if (set.first < m_type.game.ShippedCount())
        {
            items[set.first].heading = Worded(set.title);
            items.at(m_type.game.ShippedCount()).heading = _("Other levels");
        }
    SetItems(std::move(items));
}

Level LevelGallery::LevelOf(const LevelChoice& choice) const
{
    const GameType& game = m_type.game;
    // A generated one is only a sample, and is drawn while the player waits. Some options make that slow.
    const Level level = MakeSetup(game, {choice}, 0).levels.front();
    return game.AsPlayed(level, m_options);
}

wxString LevelGallery::LabelOf(const LevelChoice& choice) const
{
    if (const auto* generated = std::get_if<GeneratedLevel>(&choice))
        return wxString::Format(_(L"Random %d × %d"), generated->size.width, generated->size.height);
    if (const auto* own = std::get_if<Level>(&choice))
        return TranslatedIfOurs(own->name);
    return wxString::Format("%zu. %s", std::get<ShippedLevel>(choice).index + 1,
                            TranslatedIfOurs(LevelOf(choice).name));
}

wxBitmap LevelGallery::PictureOf(const LevelChoice& choice, wxSize pixels)
{
    try
    {
        return Thumbnail(m_type.painter, LevelOf(choice), m_palette, m_sprites, pixels);
    }
    catch (const InputError&)  // too malformed to draw
    {
        return Thumbnail(m_type.painter, {}, m_palette, m_sprites, pixels);
    }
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
