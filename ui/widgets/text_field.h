#pragma once

#include "core/result.h"

#include <QLineEdit>

#include <functional>

namespace orrery {

/// A line edit whose text takes effect as it is typed. Enter or leaving keeps it, and Escape puts the old text back.
/// After either it keeps the focus but rests, so that keys go to the window until a click, a digit or Enter.
/// Until something is typed it lets the window's shortcuts for undo and redo through.
class TextField : public QLineEdit {
    Q_OBJECT

public:
    /// Shows the effect of a text, or says why it has none.
    using Preview = std::function<Outcome(const QString& text)>;

    TextField();

    void setPreview(Preview preview) { preview_ = std::move(preview); }
    /// The text of the real value. It shows unless that value comes from what is being typed.
    void setSettledText(const QString& text);
    bool isTyping() const { return typing_; }
    bool hasProblem() const { return !problem_.isEmpty(); }
    /// Keeps what was typed if it is good. Bad text stays, and the reason is given.
    void finishOrExplain();
    /// Ends any typing as leaving would, but keeps the focus, and rests.
    void stopTyping();
    bool isResting() const { return resting_; }

signals:
    void typingChanged(bool typing);
    void committed();
    void cancelled();
    /// Empty when the problem has gone.
    void problemChanged(const QString& problem);
    /// The field was left with bad text in it, and has gone back to its value.
    void dropped(const QString& problem);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

    /// If not, Space plays and pauses until something has been typed.
    virtual bool takesLeadingSpace() const { return true; }

    /// Shows an effect as if it had been typed.
    void attempt(const std::function<Outcome()>& effect);
    /// Keeps what was typed if it is good, and otherwise drops it.
    void finish();

    void cancel();

private:
    void setProblem(const QString& problem);
    void showSettled();
    void setTyping(bool typing);
    void setResting(bool resting);

    Preview preview_;
    QString settledText_;
    QString problem_;
    bool typing_ = false;
    bool resting_ = false;
    bool previewing_ = false;
    bool selectAllOnRelease_ = false;
};

} // namespace orrery
