// The level in the editor, and the file that it is saved in.
#pragma once

#include "forms/game_form/form_type.h"
#include "forms/widgets/app_context.h"
#include "games/core/draft.h"

class LevelDocument
{
public:
    /// It starts as a blank board. Its questions belong to `window`.
    LevelDocument(wxWindow& window, AppContext& context, const FormType& type);

    Draft& GetDraft() { return m_draft; }
    const Level& GetLevel() const { return m_draft.GetLevel(); }

    /// These throw InputError, and change nothing, for a level that cannot be drawn on.
    void Replace(Level level);
    void Open(const std::filesystem::path& file);

    /// These return the file; none if the player backs out.
    std::optional<std::filesystem::path> Save();
    std::optional<std::filesystem::path> SaveAs();
    /// Whether the file is in the player's folder of levels, which the game's New Game window lists.
    bool IsListed(const std::filesystem::path& file) const;

    /// Asks about any unsaved changes. Returns false if they are still to be kept.
    bool SettleChanges();

private:
    std::optional<std::filesystem::path> SaveTo(const std::filesystem::path& file);

    wxWindow& m_window;
    const FormType& m_type;
    std::filesystem::path m_folder;
    Draft m_draft;
    std::filesystem::path m_file;  ///< Empty unless it is one of the player's own, or Save As has named it.
    std::string m_savedName;
};

/// A blank level, with a name in the player's language.
Level NamedBlank(const GameType& game);
