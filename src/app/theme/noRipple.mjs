// The theme turns MUI's ripple off. The build puts this in its place, so that nobody fetches its code.
export default () => null;
