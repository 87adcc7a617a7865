#include "forms/editor/level_document.h"

#include "forms/files/text_files.h"
#include "forms/widgets/messages.h"

#include <wx/msgdlg.h>

Level NamedBlank(const GameType& game)
{
    Level level = Draft::Blank(game);
    level.name = TranslatedIfOurs(level.name).utf8_string();
    return level;
}

LevelDocument::LevelDocument(wxWindow& window, AppContext& context, const FormType& type)
    : m_window(window), m_type(type), m_folder(context.LevelFolder(type.game)),
      m_draft(type.game, NamedBlank(type.game))
{
}

void LevelDocument::Replace(Level level)
{
    // The painter refuses what is too malformed, such as a maze with a post missing.
    Sprites sprites;
    Thumbnail(m_type.painter, level, Palette(m_type.game.id, m_type.colors, nullptr), sprites, {8, 8});

    m_savedName = level.name;
    m_file.clear();
    m_draft = Draft(m_type.game, std::move(level));
}

void LevelDocument::Open(const std::filesystem::path& file)
{
    NamingFile(file, [&] { Replace(ReadLevelFile(m_type.game, file)); });
    // Saving writes our own notation, so a file in another is left as it is.
    if (IsListed(file))
        m_file = file;
}

bool LevelDocument::IsListed(const std::filesystem::path& file) const
{
    std::error_code missing;
    return ExtensionOf(file) == "txt" && std::filesystem::equivalent(file.parent_path(), m_folder, missing);
}

bool LevelDocument::SettleChanges()
{
    if (!m_draft.HasUnsavedChanges())
        return true;
    wxMessageDialog box(&m_window,
                        wxString::Format(_("Save the changes to %s?"), ToWx(m_draft.GetLevel().name)),
                        _("Unsaved Changes"), wxYES_NO | wxCANCEL | wxICON_QUESTION);
    box.SetYesNoLabels(_("&Save"), _("&Don't Save"));
    const int answer = box.ShowModal();
    return answer == wxID_NO || (answer == wxID_YES && Save());
}

std::optional<std::filesystem::path> LevelDocument::Save()
{
    // Under another name it is another level, and the file that it came from is left as it is.
    const Level& level = m_draft.GetLevel();
    std::filesystem::path file = !m_file.empty() && level.name == m_savedName
                                     ? m_file
                                     : m_folder / PathFromUtf8(LevelFileName(level.name));
    std::error_code missing;
    if (file != m_file && std::filesystem::exists(file, missing) &&
        !Confirm(&m_window,
                 wxString::Format(_("You already have a level in %s. Replace it?"),
                                  ToWx(PathToUtf8(file.filename()))),
                 _("&Replace")))
        return std::nullopt;
    return SaveTo(file);
}

std::optional<std::filesystem::path> LevelDocument::SaveAs()
{
    const auto file =
        AskFileToSave(&m_window, _("Save As"), {_("Levels"), {"txt"}}, ToWx(FileStem(GetLevel().name)));
    return file ? SaveTo(*file) : std::nullopt;
}

std::optional<std::filesystem::path> LevelDocument::SaveTo(const std::filesystem::path& file)
{
    const Level& level = m_draft.GetLevel();
    if (!WithRetry(&m_window, _("The level has not been saved."), [&] {
            std::filesystem::create_directories(file.parent_path());
            WriteFile(file, LevelText(level));
        }))
        return std::nullopt;

    m_file = file;
    m_savedName = level.name;
    m_draft.MarkSaved();
    return file;
}
