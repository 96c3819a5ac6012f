#pragma once

#include <QFrame>

class QPlainTextEdit;

namespace orrery {

/// A strip above the panes for a project's notes, or for what was wrong with a file. It stays until it is closed.
/// A long text scrolls, so that the panes keep their room.
class Banner : public QFrame {
    Q_OBJECT

public:
    enum class Tone { Note, Warning, Error };

    explicit Banner(QWidget* parent = nullptr);

    /// An empty text hides it.
    void say(Tone tone, const QString& text);
    QString text() const;
    Tone tone() const { return tone_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fitText();

    QPlainTextEdit* view_;
    Tone tone_ = Tone::Note;
};

} // namespace orrery
