import { DropdownMenu } from 'radix-ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { LESSONS, type LessonEntry } from '../lessons/catalogue.ts';
import { inClassroom, useClassroom } from '../lessons/classroom.ts';
import { hrefOf } from '../lessons/route.ts';
import { useLesson } from '../lessons/store.ts';
import { Icon } from './Icon.tsx';
import { type Page, usePage } from './page.ts';

type Shelf = 'lessons' | 'gallery';

/** `name` is a message. A shelf is a menu in the header's row, and a section of the course map elsewhere. */
const DESTINATIONS: readonly { name: string; href: string; page?: Page; shelf?: Shelf }[] = [
  { name: 'header.course', href: '#/course', page: 'course' },
  { name: 'header.lessons', href: '#/course/lessons', shelf: 'lessons' },
  { name: 'header.gallery', href: '#/course/gallery', shelf: 'gallery' },
  { name: 'header.challenges', href: '#/course/challenges', page: 'challenge' },
  { name: 'header.internals', href: '#/internals', page: 'internals' },
  { name: 'sandbox.name', href: '#/sandbox', page: 'sandbox' },
  { name: 'header.search', href: '#/search', page: 'search' },
];

/** A row of destinations. On a narrow screen all but the lessons fold into one menu. */
export function Navigation(): ReactElement {
  const { t } = useTranslation();
  const current = usePage();
  return (
    <nav className="navigation">
      <DropdownMenu.Root modal={false}>
        <DropdownMenu.Trigger className="shelf-menu all-destinations" aria-label={t('header.menu')}>
          <Icon shape="menu" />
        </DropdownMenu.Trigger>
        <DropdownMenu.Content className="popover" align="start" sideOffset={8} collisionPadding={8}>
          {DESTINATIONS.filter(({ shelf }) => shelf !== 'lessons').map(({ name, href, page }) => (
            <DropdownMenu.Item key={name} asChild>
              <a className="menu-item" href={href} aria-current={page === current}>
                {t(name)}
              </a>
            </DropdownMenu.Item>
          ))}
        </DropdownMenu.Content>
      </DropdownMenu.Root>
      {DESTINATIONS.map(({ name, href, page, shelf }) =>
        shelf ? (
          <ShelfMenu key={name} shelf={shelf} />
        ) : (
          <a key={name} className={`shelf-menu folds ${page === current ? 'current' : ''}`} href={href}>
            {t(name)}
          </a>
        ),
      )}
    </nav>
  );
}

function ShelfMenu({ shelf }: { shelf: Shelf }): ReactElement {
  const { t } = useTranslation();
  const isCurrent = useLesson(({ route }) => route?.lesson.shelf === shelf);
  const lessons = LESSONS.filter((lesson) => lesson.shelf === shelf);
  const isCourse = shelf === 'lessons';
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger className={`shelf-menu ${isCourse ? '' : 'folds'} ${isCurrent ? 'current' : ''}`}>
        {t(`header.${shelf}`)} <Icon shape="open" />
      </DropdownMenu.Trigger>
      <DropdownMenu.Content
        className={`popover shelf shelf-${shelf}`}
        align="start"
        sideOffset={8}
        collisionPadding={8}
      >
        {isCourse
          ? [...new Set(lessons.map(({ part }) => part))].map((part) => (
              <DropdownMenu.Group key={part} aria-label={t(`part.${part}`)}>
                <DropdownMenu.Label className="eyebrow">{t(`part.${part}`)}</DropdownMenu.Label>
                {lessons.map((lesson) => lesson.part === part && <LessonItem key={lesson.folder} lesson={lesson} />)}
              </DropdownMenu.Group>
            ))
          : lessons.map((lesson) => <LessonItem key={lesson.folder} lesson={lesson} />)}
      </DropdownMenu.Content>
    </DropdownMenu.Root>
  );
}

function LessonItem({ lesson }: { lesson: LessonEntry }): ReactElement {
  const { t } = useTranslation();
  const isCurrent = useLesson(({ route }) => route?.lesson === lesson);
  const presenting = useClassroom((classroom) => classroom.presenting);
  const href = inClassroom(hrefOf({ lesson }), { list: null, presenting });
  return (
    <DropdownMenu.Item asChild>
      <a className="menu-item" href={href} aria-current={isCurrent}>
        {lesson.shelf === 'lessons' && <span className="lesson-number mono muted">{lesson.number}</span>}
        {t(`lesson-titles.${lesson.folder}`)}
      </a>
    </DropdownMenu.Item>
  );
}
