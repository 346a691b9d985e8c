/* lab 4 : iterative deepening
   compile with gcc iddfs.c */
#include <stdio.h>
#define TRUE 1
#define FALSE 0

struct board { int sq[9]; int gap; };
long calls = 0;
int adj[9][5] = { {1,3,-1}, {0,2,4,-1}, {1,5,-1},
   {0,4,6,-1}, {1,3,5,7,-1}, {2,4,8,-1},
   {3,7,-1}, {4,6,8,-1}, {5,7,-1} };

int finished(struct board b)
{
   int i;
   for(i=0;i<8;i++)
      if(b.sq[i]!=i+1) return FALSE;
   return TRUE;
}

struct board slide(struct board b, int from)
{
   b.sq[b.gap]=b.sq[from];
   b.sq[from]=0;
   b.gap=from;
   return b;
}

int dls(struct board b, int left, int lastgap)
{
   int *p;
   calls++;
   if(finished(b)==TRUE) return TRUE;
   if(left==0) return FALSE;
   for(p=adj[b.gap]; *p!=-1; p++){
      if(*p==lastgap) continue;
      if(dls(slide(b,*p),left-1,b.gap)) return TRUE;
   }
   return FALSE;
}

int main(void)
{
   struct board b; int i, depth=0;
   for(i=0;i<9;i++){
      scanf("%d",&b.sq[i]);
      if(b.sq[i]==0) b.gap=i;
   }
   while(depth<32 && !dls(b,depth,-1)) depth++;
   /* printf("calls = %ld\n",calls); */
   printf("%d\n",depth);
   return 0;
}
