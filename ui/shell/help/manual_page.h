#pragma once

#include <QTextBrowser>

namespace orrery {

/// Shows one file of the built-in manual. Files are named as in docs/.
class ManualPage : public QTextBrowser {
    Q_OBJECT

public:
    ManualPage();

    static QString sourceOf(const QString& file);
    /// The text as it is shown, without its markup.
    static QString wordsOf(const QString& file);

    void open(const QString& file);
    /// In place of a file.
    void say(const QString& text);
    /// Highlights every place with these words, and shows the first.
    void mark(const QString& words);
    void showNextMark();

    QVariant loadResource(int type, const QUrl& name) override;

protected:
    void changeEvent(QEvent* event) override;

private:
    void styleBlocks();
    void styleTables();

    QString file_;
    QString marked_;
};

} // namespace orrery
