// All the levels of a game, as thumbnails: the shipped ones, generated ones, and the player's own.
#pragma once

#include "forms/game_form/form_type.h"
#include "forms/widgets/app_context.h"
#include "forms/widgets/thumbnail_grid.h"

class LevelGallery : public ThumbnailGrid
{
public:
    struct Entry
    {
        LevelChoice level;
        std::filesystem::path
            file;  ///< Of the player's own level. It has not been checked, and may be malformed.
    };

    /// `current` is selected, and added if it is none of the others.
    LevelGallery(wxWindow* parent, AppContext& context, const FormType& type, const LevelChoice& current,
                 std::function<void()> onActivate);

    const Entry& Selected() const { return m_entries.at(static_cast<std::size_t>(Selection())); }
    /// None unless a shipped level is selected.
    std::optional<MarkedStars> SelectedStars() const;

    /// Shows each level as it would be played under these options.
    void ShowUnder(const Options& options);

private:
    Level LevelOf(const LevelChoice& choice) const;
    wxString LabelOf(const LevelChoice& choice) const;
    wxBitmap PictureOf(const LevelChoice& choice, wxSize pixels);
    void ShowEntries();
    void AddOwnLevels();

    AppContext& m_context;
    const FormType& m_type;
    Progress m_progress;
    Palette m_palette;
    Sprites m_sprites;
    Options m_options;
    std::vector<Entry> m_entries;
};

/// A dialog with nothing but a gallery. None if it is cancelled.
std::optional<LevelGallery::Entry> AskLevel(wxWindow* parent, const wxString& title, AppContext& context,
                                            const FormType& type);
