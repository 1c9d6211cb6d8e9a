import type {A2uiFile} from 'a2ui-renderer';

/** A file's media type, which a browser leaves empty where it does not know it. */
export function mediaTypeOf(file: File): string {
  return file.type || 'application/octet-stream';
}

/** Reads a file from the user's device into a data URL. */
export function readFile(file: File): Promise<A2uiFile> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () =>
      resolve({name: file.name, mediaType: mediaTypeOf(file), url: reader.result as string});
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
